//! Structs for JSON objects whose keys are all optional.
//!
//! Serde's derives would do, but building them would add a twentieth to a first build.

/// An object leaves out what is `None`. One with an unknown or repeated key is refused, since
/// reading it would lose something.
macro_rules! json_objects {
    ($($name:ident { $($key:ident: $type:ty),* })*) => {$(
        #[derive(Default)]
        struct $name {
            $($key: Option<$type>,)*
        }

        const _: () = {
            use serde::de::{Deserialize, Deserializer, Error, MapAccess, Visitor};
            use serde::ser::{Serialize, SerializeMap, Serializer};

            impl Serialize for $name {
                fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                    let mut object = to.serialize_map(None)?;
                    $(if let Some(value) = &self.$key {
                        object.serialize_entry(stringify!($key), value)?;
                    })*
                    object.end()
                }
            }

            impl<'de> Deserialize<'de> for $name {
                fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                    from.deserialize_map(Self::default())
                }
            }

            impl<'de> Visitor<'de> for $name {
                type Value = Self;

                fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                    f.write_str("an object")
                }

                fn visit_map<A: MapAccess<'de>>(mut self, mut object: A) -> Result<Self, A::Error> {
                    while let Some(key) = object.next_key::<$crate::Text>()? {
                        match key.as_str() {
                            $(stringify!($key) if self.$key.is_none() => self.$key = object.next_value()?,)*
                            _ => return Err(Error::custom("an unknown or repeated key")),
                        }
                    }
                    Ok(self)
                }
            }
        };
    )*};
}

pub(super) use json_objects;

#[cfg(test)]
mod tests {
    json_objects! {
        Outer { size: i64, inner: Inner }
        Inner { name: String }
    }

    fn again(json: &str) -> Option<String> {
        serde_json::to_string(&serde_json::from_str::<Outer>(json).ok()?).ok()
    }

    #[test]
    fn keys_are_read_in_any_order_and_written_in_their_own() {
        for (json, written) in [
            ("{}", "{}"),
            (r#"{"size": null, "inner": {}}"#, r#"{"inner":{}}"#),
            (r#"{"inner": {"name": "a"}, "\u0073ize": 1}"#, r#"{"size":1,"inner":{"name":"a"}}"#),
        ] {
            assert_eq!(again(json).as_deref(), Some(written));
        }
    }

    #[test]
    fn what_would_not_be_written_back_is_refused() {
        for json in [
            r#"{"other": 1}"#,
            r#"{"inner": {"other": 1}}"#,
            r#"{"size": 1, "size": 2}"#,
            r#"{"size": "1"}"#,
            r#"{"inner": ["a"]}"#,
            "[1]",
        ] {
            assert_eq!(again(json), None, "{json}");
        }
    }
}
