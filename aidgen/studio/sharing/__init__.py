"""Taking fleets out of the studio and bringing them in: as files, as a zip, and on the site as a link."""
