"""Diagnoses a hotel's figures and answers questions about them."""
