//! Chooses, at run time, between two compilations of the same code.
//!
//! A portable x86-64 build may not use `popcnt`, `lzcnt` or AVX2, and `cargo install` ignores
//! `target-cpu` settings. So each entry to the generator is compiled twice, and one cached flag
//! picks. Everything below such an entry must be `#[inline(always)]` to share its features.

/// Defines a function that runs its body with the newer x86 instructions where the CPU has them.
macro_rules! tuned {
    ($(#[$meta:meta])* $vis:vis fn $name:ident($($arg:ident: $type:ty),*) $(-> $result:ty)? $body:block) => {
        $(#[$meta])*
        #[inline]
        $vis fn $name($($arg: $type),*) $(-> $result)? {
            #[inline(never)]
            fn portable($($arg: $type),*) $(-> $result)? $body

            #[cfg(target_arch = "x86_64")]
            {
                #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
                fn modern($($arg: $type),*) $(-> $result)? $body

                if $crate::cpu::is_modern() {
                    // SAFETY: `is_modern` found every feature that `modern` is compiled with.
                    // `docs/performance.md` has what this call is worth.
                    #[allow(unsafe_code)]
                    return unsafe { modern($($arg),*) };
                }
            }
            portable($($arg),*)
        }
    };
}

#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub(crate) fn is_modern() -> bool {
    use std::arch::is_x86_feature_detected as has;
    static MODERN: std::sync::LazyLock<bool> = std::sync::LazyLock::new(|| {
        has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt")
    });
    *MODERN
}
