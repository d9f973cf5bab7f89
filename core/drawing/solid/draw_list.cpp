#include "core/drawing/solid/draw_list.h"

namespace yardwright {

std::vector<Instance>& SolidDrawList::instancesOf(const MeshPointer& mesh) {
    const auto [found, isNew] = batchOfMesh_.try_emplace(mesh.get(), batches_.size());
    if (isNew) {
        batches_.push_back({mesh, {}});
    }
    return batches_[found->second].instances;
}

Instance SolidDrawList::instanceAt(const Place& place, const Rgba& tint) const {
    Instance instance{place.matrix().cast<float>(), tint};
    instance.place.col(3) = fromEye(place.translation());
    return instance;
}

void SolidDrawList::add(const MeshPointer& mesh, const Place& place, const Rgba& tint) {
    if (!mesh->indices.empty()) {
        instancesOf(mesh).push_back(instanceAt(place, tint));
    }
}

void SolidDrawList::add(const Solid& solid, const Rgba& tint) {
    if (solid.places.empty() || solid.mesh->indices.empty()) {
        return;
    }
    std::vector<Instance>& instances = instancesOf(solid.mesh);
    for (const Place& place : solid.places) {
        instances.push_back(instanceAt(place, tint));
    }
}

void SolidDrawList::add(const Line& line, const Stroke::Style& style) {
    strokes_.push_back({style, fromEye(line.from), fromEye(line.to)});
}

void SolidDrawList::add(const Strip& strip, Patch::Pattern pattern, const Rgba& colour) {
    const Vec2 sleepers = Vec2{strip.sleepers.from, strip.sleepers.to}.array() - std::floor(strip.sleepers.from);
    patches_.push_back(
        {colour,
         {fromEye(strip.right.from), fromEye(strip.right.to), fromEye(strip.left.from), fromEye(strip.left.to)},
         sleepers.cast<float>(),
         static_cast<float>(pattern)});
}

void SolidDrawList::addBall(const Vec3& centre, double radius, const Rgba& colour) {
    balls_.push_back({colour, fromEye(centre), static_cast<float>(radius)});
}

void SolidDrawList::mark() {
    markedInstances_.clear();
    for (const Batch& batch : batches_) {
        markedInstances_.push_back(batch.instances.size());
    }
    markedStrokes_ = strokes_.size();
    markedPatches_ = patches_.size();
    markedBalls_ = balls_.size();
}

void SolidDrawList::rollBack() {
    for (; batches_.size() > markedInstances_.size(); batches_.pop_back()) {
        batchOfMesh_.erase(batches_.back().mesh.get());
    }
    for (std::size_t i = 0; i < batches_.size(); ++i) {
        batches_[i].instances.resize(markedInstances_[i]);
    }
    strokes_.resize(markedStrokes_);
    patches_.resize(markedPatches_);
    balls_.resize(markedBalls_);
}

} // namespace yardwright
