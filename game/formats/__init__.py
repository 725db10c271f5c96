"""YAML in and out, with line numbers: boards, records and the schema."""
