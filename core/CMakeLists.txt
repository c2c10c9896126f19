find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(hwy 1.0 REQUIRED)
find_package(GMP REQUIRED)

# Built for other projects, core may end up in a shared library, and should inline as it does in the program.
if(NOT HALFPLANE_APP AND NOT DEFINED CMAKE_POSITION_INDEPENDENT_CODE)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
endif()

# Eigen is all headers, and none of ours includes it, so users of the installed library can do without.
set(eigen $<BUILD_INTERFACE:Eigen3::Eigen>)

# Processors without SSE4 get the scalar code; each further target would compile every loop once more.
# Some loops keep vectors in arrays, which those of a scalable length cannot be.
add_compile_definitions("HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")

halfplane_layer(simd PRIVATE hwy::hwy)
halfplane_layer(data USES core/simd PRIVATE ${eigen} GMP::GMP)
halfplane_layer(field USES core/data)
halfplane_layer(learner USES core/field)
halfplane_layer(perceptron USES core/learner PRIVATE hwy::hwy ${eigen})
halfplane_layer(network USES core/learner PRIVATE hwy::hwy ${eigen})
halfplane_layer(rbf USES core/learner)
halfplane_layer(svm USES core/learner PRIVATE hwy::hwy ${eigen})
halfplane_layer(training USES core/perceptron core/network core/rbf core/svm)
halfplane_layer(theory USES core/svm core/network core/perceptron PRIVATE hwy::hwy ${eigen})

add_library(halfplane_core INTERFACE)
target_link_libraries(halfplane_core INTERFACE halfplane_core_training halfplane_core_theory)
add_library(halfplane::core ALIAS halfplane_core)
