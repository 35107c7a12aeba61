"""The analytics read model's tables, which hold nothing that the log cannot give again."""
