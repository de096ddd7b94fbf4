"""Help with writing files: starters for `aidgen new`, and JSON Schemas for editors."""
