"""Absolution in Brass, by Sharang Biswas."""
