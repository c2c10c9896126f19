find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(hwy 1.0 REQUIRED)

halfplane_layer(simd PRIVATE hwy::hwy)
# Processors without SSE4 get the scalar code; each further target would compile every loop once more.
target_compile_definitions(halfplane_core_simd PRIVATE HWY_DISABLED_TARGETS=HWY_SSSE3)
halfplane_layer(data USES core/simd PRIVATE Eigen3::Eigen)
halfplane_layer(field USES core/data)
halfplane_layer(learner USES core/field)
halfplane_layer(perceptron USES core/learner PRIVATE Eigen3::Eigen)
halfplane_layer(network USES core/learner PRIVATE Eigen3::Eigen)
halfplane_layer(svm USES core/learner PRIVATE Eigen3::Eigen)
halfplane_layer(training USES core/perceptron core/network core/svm)

add_library(halfplane_core INTERFACE)
target_link_libraries(halfplane_core INTERFACE halfplane_core_training)
add_library(halfplane::core ALIAS halfplane_core)
