//! Lets code that is generated in another crate follow the features of this one.

/// Keeps the items that need a wide table or view.
#[cfg(feature = "wide-views")]
#[doc(hidden)]
#[macro_export]
macro_rules! if_wide_views {
    ([$($module:ident)?] $($items:tt)*) => { $($items)* };
}

/// Leaves advice in place of a wide table or view.
#[cfg(not(feature = "wide-views"))]
#[doc(hidden)]
#[macro_export]
macro_rules! if_wide_views {
    ([$($module:ident)?] $($items:tt)*) => {$(
        #[doc(hidden)]
        #[deprecated = "it has more than 32 columns: enable the `wide-views` feature of rocpd-model"]
        pub mod $module {}
    )?};
}

/// Makes a struct serializable.
#[cfg(feature = "serde")]
#[doc(hidden)]
#[macro_export]
macro_rules! with_serde {
    ($($item:tt)*) => {
        #[derive($crate::serde::Serialize, $crate::serde::Deserialize)]
        #[serde(crate = "::rocpd_model::serde")]
        $($item)*
    };
}

/// Leaves a struct as it is.
#[cfg(not(feature = "serde"))]
#[doc(hidden)]
#[macro_export]
macro_rules! with_serde {
    ($($item:tt)*) => { $($item)* };
}

/// Leaves an enum as it is.
#[cfg(not(feature = "serde"))]
#[doc(hidden)]
#[macro_export]
macro_rules! serde_choice {
    ($name:ident) => {};
}
