uuid: 7cd593b5-0905-4e20-b862-ff7c82016803
validator_flags: case_sensitive
limits:
  memory: 64
