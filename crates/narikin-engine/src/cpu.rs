//! What the engine asks of the processor: prefetches, large pages, and a choice, at run time, between
//! two compilations of the same loops.
//!
//! The baseline has SSE2 on x86-64, NEON on ARM and, if built with it, simd128 on WebAssembly;
//! the other has AVX2. Integer results are the same on each.

use std::collections::TryReserveError;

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

/// The dot product of `a` and `b`, plus that of `c` and `d`. With fewer pairs at once, the compiler
/// would not find the instruction that multiplies and adds.
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
#[inline(always)]
pub fn dots([a, b]: [&[i16; 32]; 2], [c, d]: [&[i16; 32]; 2]) -> i32 {
    let mut total = 0;
    for lane in 0..32 {
        total += i32::from(a[lane]) * i32::from(b[lane]) + i32::from(c[lane]) * i32::from(d[lane]);
    }
    total
}

/// For WebAssembly the compiler never finds that instruction.
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
#[inline(always)]
pub fn dots([a, b]: [&[i16; 32]; 2], [c, d]: [&[i16; 32]; 2]) -> i32 {
    use std::arch::wasm32::*;
    let vector = |lanes: &[i16; 32], nth: usize| {
        let [a, b, c, d, e, f, g, h] = lanes.as_chunks().0[nth];
        i16x8(a, b, c, d, e, f, g, h)
    };
    let mut sums = i32x4_splat(0);
    for nth in 0..4 {
        sums = i32x4_add(sums, i32x4_dot_i16x8(vector(a, nth), vector(b, nth)));
        sums = i32x4_add(sums, i32x4_dot_i16x8(vector(c, nth), vector(d, nth)));
    }
    sums = i32x4_add(sums, i32x4_shuffle::<2, 3, 0, 1>(sums, sums));
    i32x4_extract_lane::<0>(sums) + i32x4_extract_lane::<1>(sums)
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

/// A large table, on 2 MB pages where the system offers them: it is read at random, and with small
/// pages most reads would also miss the address cache.
pub fn large_table<T>(length: usize, fill: impl FnMut() -> T) -> Result<Vec<T>, TryReserveError> {
    let mut table = Vec::<T>::new();
    table.try_reserve_exact(length)?;
    #[cfg(target_os = "linux")]
    {
        const PAGE: usize = 2 << 20;
        let start = table.as_mut_ptr().cast::<u8>();
        let skipped = start.align_offset(PAGE);
        let bytes = (length * size_of::<T>()).saturating_sub(skipped) / PAGE * PAGE;
        // SAFETY: the range is empty or lies within the vector, and this advice changes no byte.
        // `docs/engine.md` has what it is worth.
        #[allow(unsafe_code)]
        unsafe {
            libc::madvise(start.wrapping_add(skipped).cast(), bytes, libc::MADV_HUGEPAGE);
        }
    }
    table.resize_with(length, fill);
    Ok(table)
}
