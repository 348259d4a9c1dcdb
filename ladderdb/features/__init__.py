"""What users ask of an index, built on the storage and the searches."""
