#pragma once

#include "core/camera/ray.h"
#include "core/drawing/spheres/sphere_scene.h"
#include "core/spheres/editing.h"
#include "editor/tools/session.h"

namespace yardwright {

/// Which mesh, fit, level and spheres the user is working on, and the edits of them. Each edit is one undo step.
class SphereEditor {
public:
    using Edit = std::function<Result<EditedTree>(const SphereTree&)>;

    explicit SphereEditor(Session& session) : session_(session) {}

    /// Call it after each change of the scene. It turns to a mesh or fit that has come or changed, so that an undo is
    /// seen, and forgets what has gone.
    void follow();

    /// The same for another scene altogether.
    void restart();

    /// Turns to a fit, or to a bare mesh. Turning to the compared fit swaps the two.
    void focus(Id id);

    /// Takes up what is selected in the yard, if that is a fit or has a mesh, and was not taken up last time.
    void turnTo(Id object);
    void setLevel(std::size_t level);
    void select(SphereGroup spheres) { spheres_ = std::move(spheres); }

    /// As a click on a sphere of the level, or on nothing. With Shift it adds or removes.
    void click(std::optional<std::size_t> sphere, bool shift);
    void selectLevel();

    /// With another fit of the mesh; None stops comparing.
    void compareWith(Id fit) { compared_ = fit; }

    // Null if there is none.
    [[nodiscard]] std::shared_ptr<const MeshAsset> mesh() const { return session_.scene().meshes.find(mesh_); }
    [[nodiscard]] std::shared_ptr<const SphereFit> fit() const { return session_.scene().fits.find(fit_); }
    [[nodiscard]] std::shared_ptr<const SphereFit> compared() const { return session_.scene().fits.find(compared_); }

    /// Of the mesh.
    [[nodiscard]] std::vector<std::shared_ptr<const SphereFit>> fits() const;

    /// The level on show, and what is selected on it.
    [[nodiscard]] const SphereGroup& spheres() const { return spheres_; }

    /// The level of the compared fit that has most nearly as many spheres as the one on show.
    [[nodiscard]] std::size_t comparedLevel() const;

    [[nodiscard]] bool selectionIsPinned() const;
    [[nodiscard]] Session& session() const { return session_; }

    // These need a fit. What the edit made or changed is then selected.
    Result<void> edit(const std::string& step, const Edit& change);
    Result<void> deleteSelected();
    Result<void> pinSelected(bool pinned);
    Result<void> mirrorSelected(int axis);

    /// The copies lie a little way off in this direction of the mesh.
    Result<void> duplicateSelected(const Vec3& direction);

    /// Where the ray meets the mesh that is on show.
    Result<void> addOn(const SphereScene& shown, const Ray& ray);

    /// Removes a fit, a cloth, or a mesh with its fits and uses.
    Result<void> remove(Id id);

private:
    [[nodiscard]] std::string stepOf(const std::string& forOne, const std::string& forSeveral) const;

    Session& session_;
    Scene known_; ///< As at the last `follow`.
    Id mesh_ = Id::None;
    Id fit_ = Id::None;
    Id compared_ = Id::None;
    Id takenUp_ = Id::None;
    SphereGroup spheres_;
    std::vector<std::size_t> sizes_; ///< Of the levels that `spheres_` refers to.
};

} // namespace yardwright
