//! A stand-in for `libvulkan.so.1`, which `backends.rs` compiles. It passes every call on to the real library, but
//! for those that are named in the file `faults` at that moment.

use std::ffi::{CStr, c_char, c_int};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;
use std::{fs, mem, thread};

const DEVICE_LOST: i32 = -4;
const OUT_OF_DEVICE_MEMORY: i32 = -2;
const RTLD_NOW: c_int = 2;

type Lookup = extern "C" fn(usize, *const c_char) -> usize;
/// No call here has more arguments, and all travel in registers.
type Call = extern "C" fn(usize, usize, usize, usize, usize, usize) -> i32;

unsafe extern "C" {
    fn dlopen(path: *const c_char, flags: c_int) -> usize;
    fn dlsym(library: usize, name: *const c_char) -> usize;
}

const NAMES: [&str; 5] = [
    "vkCreateDevice",
    "vkCreateGraphicsPipelines",
    "vkCreateSwapchainKHR",
    "vkQueueSubmit",
    "vkQueuePresentKHR",
];
const WRAPPERS: [Call; 5] = [wrapper::<0>, wrapper::<1>, wrapper::<2>, wrapper::<3>, wrapper::<4>];
static REAL_CALLS: [AtomicUsize; 5] = [const { AtomicUsize::new(0) }; 5];
static REAL_DEVICE_LOOKUP: AtomicUsize = AtomicUsize::new(0);

extern "C" fn wrapper<const CALL: usize>(a: usize, b: usize, c: usize, d: usize, e: usize, f: usize) -> i32 {
    let is_faulty = || fs::read_to_string("faults").is_ok_and(|faults| faults.contains(NAMES[CALL]));
    match NAMES[CALL] {
        "vkQueuePresentKHR" => {
            while is_faulty() {
                thread::sleep(Duration::from_millis(10));
            }
        }
        "vkQueueSubmit" if is_faulty() => return DEVICE_LOST,
        _ if is_faulty() => return OUT_OF_DEVICE_MEMORY,
        _ => {}
    }
    // SAFETY: `wrap` stored this call's address before it handed out the wrapper.
    let real = unsafe { mem::transmute::<usize, Call>(REAL_CALLS[CALL].load(Relaxed)) };
    real(a, b, c, d, e, f)
}

fn wrap(lookup: usize, owner: usize, name: *const c_char) -> usize {
    // SAFETY: both of Vulkan's lookups have this type, and take a C string.
    let (real, name) =
        unsafe { (mem::transmute::<usize, Lookup>(lookup)(owner, name), CStr::from_ptr(name)) };
    let (slot, wrapper) = match NAMES.iter().position(|listed| listed.as_bytes() == name.to_bytes()) {
        Some(call) if real != 0 => (&REAL_CALLS[call], WRAPPERS[call] as usize),
        None if name == c"vkGetDeviceProcAddr" => (&REAL_DEVICE_LOOKUP, device_lookup as Lookup as usize),
        _ => return real,
    };
    slot.store(real, Relaxed);
    wrapper
}

extern "C" fn device_lookup(device: usize, name: *const c_char) -> usize {
    wrap(REAL_DEVICE_LOOKUP.load(Relaxed), device, name)
}

#[unsafe(export_name = "vkGetInstanceProcAddr")]
extern "C" fn instance_lookup(instance: usize, name: *const c_char) -> usize {
    // SAFETY: both are C strings.
    let lookup =
        unsafe { dlsym(dlopen(c"./real-vulkan".as_ptr(), RTLD_NOW), c"vkGetInstanceProcAddr".as_ptr()) };
    wrap(lookup, instance, name)
}
