"""The old home of `BlockColumn`."""

from aidgen.aids.blocks.column import BlockColumn as BlockColumn
