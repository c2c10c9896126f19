#include "ui/files/migration.h"

#include "core/training/catalog.h"

#include <algorithm>

namespace halfplane {
namespace {

/// Those that are no longer defaults everywhere.
OptionValues version1Defaults(const ModelSetup& setup, const Calibration& calibration) {
    const auto chosen = [&](const char* key, const char* choice) {
        const auto found = setup.options().find(key);
        return found != setup.options().end() && found->second == OptionValue(std::string(choice));
    };
    if (setup.kind == "svm" && chosen("kernel", "sigmoid")) {
        return {{"coef0", 0.0}, {"gamma", std::clamp(calibration.gamma, 1e-18, 1e18)}};
    }
    if (setup.kind == "bp") {
        return {{"epochs", chosen("mode", "accumulated") ? 20'000.0 : 2000.0}};
    }
    return {};
}

void keepOldDefaults(ModelSetup& setup, const Scene& scene) {
    for (const auto& [key, old] : version1Defaults(setup, scene.calibration)) {
        const OptionValues today = findLearnerKind(setup.kind)->complete(setup.options(), *scene.problem());
        if (!setup.options().contains(key) && today.at(key) != old) {
            setup.set(key, old);
        }
    }
}

void deriveSigmoidGamma(Scene& scene) {
    const Matrix inputs = scene.calibration.scaling.toModel(scene.data.inputs());
    scene.calibration.sigmoidGamma =
        calibrate(inputs, scene.data.heldOut(), {}, ScaleMode::None).sigmoidGamma;
}

} // namespace

void migrateFromVersion1(Scene& scene) {
    // Version 1 scaled all data as plain numbers are scaled now. Only a lesson's recipe can have said
    // otherwise.
    if (std::exchange(scene.data.provenance.units, Units::Plain) != Units::Plain) {
        scene.setScaleMode(scene.scaleMode);
    }
    deriveSigmoidGamma(scene);
    keepOldDefaults(scene.model, scene);
    for (ModelSetup& rival : scene.comparison.rivals) {
        keepOldDefaults(rival, scene);
    }
    if (std::optional<Ghost>& ghost = scene.ghost) {
        Scene earlier = scene;
        earlier.data.points = ghost->points;
        earlier.calibration = ghost->calibration;
        deriveSigmoidGamma(earlier);
        ghost->calibration = earlier.calibration;
        keepOldDefaults(ghost->model, earlier);
    }
}

void migrateFromVersion1(View& view, const Scene& scene) {
    constexpr double fixedYaw = -0.6;
    if (scene.model.kind == "svm" || scene.model.kind == "bp") {
        view.settings.try_emplace(scene.model.kind == "svm" ? "lift.yaw" : "bp.space.yaw", fixedYaw);
    }
}

} // namespace halfplane
