"""Low Score on paper: the cards, the rules with a score sheet, and fraction pieces."""
