uuid: 245258be-ab7d-4908-af65-c9dc75597fde
validator_flags: case_sensitive
limits:
  memory: 128
