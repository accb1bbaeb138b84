"""The rule language: YAML documents in, a type-checked model out."""
