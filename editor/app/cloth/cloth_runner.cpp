#include "editor/app/cloth/cloth_runner.h"

#include "core/scene/cloth/drape_report.h"
#include "core/scene/edits/cloth_edits.h"
#include "core/scene/edits/mesh_edits.h"

namespace yardwright {
namespace {

constexpr const char* drapingStep = translatable("Drape cloth");

bool isUnsettled(const Scene& before, const Scene& after, const Cloth& cloth) {
    const auto old = before.cloths.find(cloth.id);
    if (!old || (cloth.shape.empty() && !old->shape.empty())) {
        return cloth.shape.empty();
    }
    // A tree that the user has just deleted is not fitted again unasked.
    return needsDraping(before, after, cloth.id) &&
           (hasSpheres(after, cloth) || after.fits.size() >= before.fits.size());
}

} // namespace

ClothRunner::ClothRunner(Document& document, std::function<bool()> busy, QObject* parent)
    : QObject(parent), document_(document), ready_([&document, isBusy = std::move(busy)] {
          return !isBusy() && document.model().scene() == document.scene();
      }) {
    connect(&document, &Document::edited, this, &ClothRunner::follow);
    connect(&document, &Document::winding, this, [this] {
        waiting_.clear();
        failures_.clear();
        halt();
        emit changed();
    });
    connect(&job_, &BackgroundJob::progressed, this, &ClothRunner::progressed);
    connect(&job_, &BackgroundJob::failed, this, [this](const Error& error) {
        failures_[active_] = error.cause;
        halt();
        next();
    });
}

Cloth ClothRunner::shown(Id cloth) const {
    Cloth now = document_.scene().cloths.at(cloth);
    if (cloth == active_ && moving_) {
        now.shape = moving_->shape;
    }
    return now;
}

std::string ClothRunner::failureOf(Id cloth) const {
    const auto found = failures_.find(cloth);
    return found == failures_.end() ? "" : found->second;
}

void ClothRunner::follow(const Scene& before) {
    const Scene scene = document_.scene();
    for (const auto& cloth : scene.cloths) {
        if (isUnsettled(before, scene, *cloth)) {
            waiting_.push_back(cloth->id);
            hasStep_ = true;
        }
    }
    const auto now = scene.cloths.find(active_);
    if (active_ != Id::None && !now) {
        halt();
    } else if (now && !fitting_ && std::erase(waiting_, active_) > 0) {
        // It goes on from where it is, unless the edit has let it go elsewhere or given it a shape.
        const Cloth& old = before.cloths.at(active_);
        const bool goesOn = isLetGoAlike(old, *now) && old.shape == now->shape;
        moving_ = goesOn ? moving_ : nullptr;
        drape(shown(active_));
    }
    next();
}

void ClothRunner::dropAgain(Id cloth) {
    if (cloth == active_ && !fitting_) {
        halt();
    }
    Scene scene = document_.scene();
    Cloth lifted = scene.cloths.at(cloth);
    if (lifted.shape.empty()) {
        hasStep_ = active_ != Id::None && hasStep_;
        waiting_.push_back(cloth);
        next();
    } else {
        lifted.shape.clear();
        scene.cloths.put(std::move(lifted));
        document_.commit(translated("Drop sheet"), std::move(scene), document_.selection());
    }
}

void ClothRunner::stop() {
    waiting_.clear();
    if (const std::shared_ptr<const Cloth> last = moving_) {
        keepShape(last->shape);
    } else {
        halt();
        emit changed();
    }
}

void ClothRunner::halt() {
    job_.cancel();
    active_ = Id::None;
    fitting_ = false;
    moving_ = nullptr;
    hand_ = nullptr;
}

void ClothRunner::next() {
    const Scene& scene = document_.scene();
    std::erase_if(waiting_, [&scene](Id id) { return !scene.cloths.find(id); });
    if (active_ == Id::None && !waiting_.empty()) {
        const Cloth& cloth = scene.cloths.at(waiting_.front());
        std::erase(waiting_, cloth.id);
        hasSpheres(scene, cloth) ? drape(cloth) : fit(cloth);
    }
    emit changed();
}

void ClothRunner::fit(const Cloth& cloth) {
    active_ = cloth.id;
    fitting_ = true;
    failures_.erase(cloth.id);
    job_.start(
        [this, scene = document_.scene(), host = cloth.host](const Progress& progress, const auto&) {
            return withSpheresOn(scene, host, {.progress = progress}).map([&](const Scene& fitted) {
                return BackgroundJob::News([this, scene, fitted] { keepFits(scene, fitted); });
            });
        },
        ready_);
}

void ClothRunner::drape(const Cloth& cloth, const std::optional<ClothHand::Hold>& hold) {
    active_ = cloth.id;
    hand_ = std::make_shared<ClothHand>();
    hand_->set(hold);
    failures_.erase(cloth.id);
    job_.start(
        [this, scene = document_.scene(), cloth, hand = hand_](const Progress& progress, const auto& post) {
            const auto show = [&](const std::shared_ptr<const Cloth>& now) {
                post([this, now] {
                    moving_ = now;
                    emit moved();
                });
            };
            return startDraping(scene, cloth).map([&](ClothSolver solver) {
                return BackgroundJob::News(
                    [this, last = drapeLive(std::move(solver), *hand, progress, show)] { keepShape(last->shape); });
            });
        },
        ready_);
}

void ClothRunner::keepFits(const Scene& before, const Scene& fitted) {
    Scene scene = document_.scene();
    for (const Pick& added : addedTo(fitted.fits, before)) {
        const SphereFit& tree = fitted.fits.at(added.id);
        const auto mesh = scene.meshes.find(tree.mesh);
        if (mesh && mesh->model == fitted.meshes.at(tree.mesh).model && scene.fits.referringTo(tree.mesh).empty()) {
            scene = addFit(scene, tree).value_or(scene);
        }
    }
    waiting_.insert(waiting_.begin(), active_);
    halt();
    keep(std::move(scene));
}

void ClothRunner::keepShape(const std::vector<Vec3>& shape) {
    Scene scene = document_.scene();
    Cloth settled = scene.cloths.at(active_);
    settled.shape = shape;
    scene.cloths.put(std::move(settled));
    halt();
    keep(std::move(scene));
}

void ClothRunner::keep(Scene scene) {
    if (std::exchange(hasStep_, true)) {
        document_.amend(std::string(translationOf(drapingStep)), std::move(scene));
    } else {
        document_.commit(std::string(translationOf(drapingStep)), std::move(scene), document_.selection());
    }
    next();
}

void ClothRunner::pull(Id cloth, const ClothHand::Hold& hold) {
    if (isPulling()) {
        hand_->set(hold);
        return;
    }
    const Cloth taken = shown(cloth);
    if (active_ != Id::None && active_ != cloth) {
        waiting_.insert(waiting_.begin(), active_);
    }
    halt();
    moving_ = std::make_shared<const Cloth>(taken);
    drape(taken, hold);
    emit changed();
}

void ClothRunner::letGo(bool pin) {
    if (!isPulling()) {
        return;
    }
    const std::size_t point = hand_->get()->point;
    hand_->set(std::nullopt);
    Scene scene = document_.scene();
    Cloth pulled = shown(active_);
    if (pin && !isHeld(pulled, point)) {
        pulled = withPinToggled(std::move(pulled), point);
    }
    scene.cloths.put(std::move(pulled));
    hasStep_ = scene != document_.scene();
    document_.commit(pin ? translated("Pin cloth") : translated("Pull cloth"), std::move(scene), document_.selection());
}

void ClothRunner::cancelPull() {
    if (isPulling()) {
        if (document_.scene().cloths.at(active_).shape.empty()) {
            waiting_.push_back(active_);
        }
        halt();
        next();
    }
}

} // namespace yardwright
