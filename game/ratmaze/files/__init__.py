"""All disk access: maze formats, the level library, drafts, records and settings."""
