uuid: cadb171e-ef6b-47eb-98ff-21dbd014a886
validator_flags: case_sensitive
