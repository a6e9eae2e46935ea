//! Tests of the contest server.
