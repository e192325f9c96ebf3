"""What only Codenames stores: servers' packs and keys for a real table."""
