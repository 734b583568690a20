//! Stories, races and fault tests that drive the whole product.
