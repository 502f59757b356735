"""What gmdesk itself stores: campaigns, runners, backups, pictures, books and settings."""
