//! Holds the fast hashing equal to the reference.
