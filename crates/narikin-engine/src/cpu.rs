//! Chooses, at run time, between two compilations of the same loops.
//!
//! The baseline has SSE2 on x86-64 and NEON on ARM; the other has AVX2. Integer results are the
//! same on each.

/// Defines a function that runs its body with AVX2 if its first argument, a [`Vectors`], says so.
macro_rules! vectorised {
    ($(#[$meta:meta])* $vis:vis fn $name:ident($($arg:ident: $type:ty),*) $(-> $result:ty)? $body:block) => {
        $(#[$meta])*
        #[inline]
        $vis fn $name(vectors: $crate::cpu::Vectors, $($arg: $type),*) $(-> $result)? {
            #[inline(never)]
            fn baseline($($arg: $type),*) $(-> $result)? $body

            if vectors.is_wide() {
                #[cfg(target_arch = "x86_64")]
                {
                    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
                    fn wide($($arg: $type),*) $(-> $result)? $body

                    // SAFETY: only `Vectors::best` makes a wide value, on finding these features.
                    // `docs/engine.md` has what this call is worth.
                    #[allow(unsafe_code)]
                    return unsafe { wide($($arg),*) };
                }
            }
            baseline($($arg),*)
        }
    };
}

/// Which compilation to run.
#[derive(Clone, Copy)]
pub struct Vectors {
    wide: bool,
}

impl Vectors {
    pub const BASELINE: Vectors = Vectors { wide: false };

    pub fn best() -> Vectors {
        #[cfg(target_arch = "x86_64")]
        {
            use std::arch::is_x86_feature_detected as has;
            if has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt") {
                return Vectors { wide: true };
            }
        }
        Vectors::BASELINE
    }

    pub fn is_wide(self) -> bool {
        self.wide
    }
}

/// Asks for a cache line that will be needed shortly.
#[inline(always)]
#[allow(unsafe_code, unused_variables)]
pub fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 CPU has this instruction, and it neither reads nor writes for the
    // program. `docs/engine.md` has what it is worth.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast());
    }
}
