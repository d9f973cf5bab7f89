#include "widgets/scene_model.h"

namespace yardwright {

void SceneModel::show(Scene scene) {
    const SceneDiff changes = diff(scene_, scene);
    const bool sameSettings = scene.rules == scene_.rules && scene.coordinateSystem == scene_.coordinateSystem;
    scene_ = std::move(scene);
    if (changes.changed.empty() && sameSettings) {
        return;
    }
    checker_.update(scene_, changes);
    findings_ = checker_.findings();
    emit sceneChanged(changes);
}

void SceneModel::select(Selection selection) {
    if (selection != selection_) {
        selection_ = std::move(selection);
        emit selectionChanged();
    }
}

void SceneModel::setHover(const Pick& pick) {
    if (std::exchange(hover_, pick) != pick) {
        emit hoverChanged();
    }
}

} // namespace yardwright
