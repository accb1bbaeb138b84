"""Mutation testing of the spec: which wrong numbers and comparisons would the shipped scenarios let through?"""
