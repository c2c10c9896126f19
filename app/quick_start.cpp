// Highway 1.0.3's shared library times the processor's clock as it loads. That takes a fifth of the program's
// start, and serves only Highway's own benchmarks. In ELF a definition in the program takes the library's
// place.
#include <hwy/highway.h>
#include <hwy/nanobenchmark.h>

#if defined(__ELF__) && defined(HWY_SHARED_DEFINE) && HWY_MAJOR == 1 && HWY_MINOR == 0 && HWY_PATCH <= 3
uint64_t hwy::platform::TimerResolution() {
    return 1;
}
#endif
