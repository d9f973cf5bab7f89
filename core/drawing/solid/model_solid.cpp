#include "core/drawing/solid/model_solid.h"

#include "core/drawing/solid/coarse_mesh.h"

namespace yardwright {
namespace {

constexpr std::uint32_t none = ModelVertex::none;

/// Faces that meet at less than 40 degrees are shaded as one curve.
constexpr float creaseCosine = 0.766F;

constexpr std::size_t mostFineTriangles = 100'000;
constexpr double cellsAlongDiagonal = 180.0;

std::uint8_t toByte(float share) {
    return static_cast<std::uint8_t>(std::lround(255.0F * std::clamp(share, 0.0F, 1.0F)));
}

bool hasPicture(const TextureSource& texture) {
    return !texture.file.empty() || !texture.bytes.empty();
}

/// Copies a model's triangles into meshes. A vertex without a normal is split where its faces meet in a crease.
class Copier {
public:
    explicit Copier(const Model& model) : model_(model), newest_(model.vertices.size(), none) {}

    void copy(const MaterialRange& range, Mesh& mesh) {
        const Eigen::Vector3f& colour = range.material.diffuse;
        paint_ = {toByte(colour.x()), toByte(colour.y()), toByte(colour.z()), toByte(range.material.gloss)};
        rangeStart_ = copies_.size();
        for (std::size_t triangle = range.first; triangle < range.first + range.count; ++triangle) {
            const Eigen::Vector3f facing = areaVector(model_.shape.triangle(triangle)).normalized().cast<float>();
            for (const std::uint32_t corner : model_.triangles[triangle]) {
                mesh.indices.push_back(vertexFor(corner, facing, mesh));
            }
        }
    }

private:
    struct Copy {
        Eigen::Vector3f facing; ///< Of the first face that used it.
        std::uint32_t vertex;   ///< In the mesh.
        std::uint32_t older;    ///< Another copy of the same vertex of the model.
    };

    std::uint32_t vertexFor(std::uint32_t corner, const Eigen::Vector3f& facing, Mesh& mesh) {
        const ModelVertex& source = model_.vertices[corner];
        for (std::uint32_t at = newest_[corner]; at != none && at >= rangeStart_; at = copies_[at].older) {
            const Copy& copy = copies_[at];
            if (source.normal != none || facing.isZero()) {
                return copy.vertex;
            }
            if (copy.facing.dot(facing) > creaseCosine) {
                mesh.vertices[copy.vertex].normal += facing;
                return copy.vertex;
            }
        }
        const auto vertex = static_cast<std::uint32_t>(mesh.vertices.size());
        copies_.push_back({facing, vertex, newest_[corner]});
        newest_[corner] = static_cast<std::uint32_t>(copies_.size() - 1);
        append(source, source.normal == none ? facing : model_.normals[source.normal], mesh);
        return vertex;
    }

    void append(const ModelVertex& source, const Eigen::Vector3f& normal, Mesh& mesh) const {
        Paint paint = paint_;
        if (!model_.colours.empty() && model_.colours[source.position][3] != 0) {
            const VertexColour& own = model_.colours[source.position];
            paint = {own[0], own[1], own[2], paint.finish};
        }
        const Vec3 position = model_.shape.positions[source.position] - model_.bounds.center();
        mesh.vertices.push_back({position.cast<float>(), normal, paint});
        mesh.bounds.extend(position);
        if (mesh.texture) {
            mesh.uvs.push_back(source.uv == none ? Eigen::Vector2f(0.0F, 0.0F) : model_.uvs[source.uv]);
        }
    }

    const Model& model_;
    std::vector<std::uint32_t> newest_; ///< For each vertex of the model, its latest copy.
    std::vector<Copy> copies_;
    std::size_t rangeStart_ = 0; ///< Copies before this one have another material's paint.
    Paint paint_;
};

/// The mesh for a material's texture, or the one for none.
Mesh& meshFor(const TextureSource* texture, std::vector<Mesh>& meshes) {
    const auto found = std::ranges::find_if(meshes, [texture](const Mesh& mesh) {
        return texture == nullptr
                   ? !mesh.texture
                   : mesh.texture && mesh.texture->file == texture->file && mesh.texture->bytes == texture->bytes;
    });
    if (found != meshes.end()) {
        return *found;
    }
    return meshes.emplace_back(texture == nullptr ? Mesh{.surface = Surface::TwoSided}
                                                  : Mesh{.surface = Surface::Textured,
                                                         .texture = std::make_shared<const TextureSource>(*texture)});
}

} // namespace

ModelSolid::ModelSolid(const Model& model)
    : bounds_(model.bounds), cell_(bounds_.isEmpty() ? 0.0 : bounds_.diagonal().norm() / cellsAlongDiagonal) {
    std::vector<Mesh> meshes;
    Copier copier(model);
    for (const MaterialRange& range : model.ranges) {
        const bool textured = hasPicture(range.material.texture) && !model.uvs.empty();
        copier.copy(range, meshFor(textured ? &range.material.texture : nullptr, meshes));
    }
    for (Mesh& mesh : meshes) {
        for (Vertex& vertex : mesh.vertices) {
            vertex.normal.normalize();
        }
        if (model.triangles.size() > mostFineTriangles && cell_ > 0.0) {
            coarse_.push_back(std::make_shared<const Mesh>(coarsened(mesh, cell_)));
        }
        fine_.push_back(std::make_shared<const Mesh>(std::move(mesh)));
    }
}

void ModelSolid::draw(SolidDrawList& list, const OrbitCamera& camera, const Place& place, const Rgba& tint,
                      double slack) const {
    if (bounds_.isEmpty()) {
        return;
    }
    const Place centred = place * Eigen::Translation3d(origin());
    const Vec3 half = place.linear().cwiseAbs() * bounds_.sizes() / 2.0;
    const Box3 box(centred.translation() - half, centred.translation() + half);
    // What stands just outside the picture casts its shadow, about as long as it is high, into it.
    if (!camera.sees(grown(box, box.sizes().z()))) {
        return;
    }
    const double cell = cell_ * place.linear().col(0).norm();
    const bool coarse = !coarse_.empty() && cell * camera.focalLength() < slack * box.exteriorDistance(camera.eye());
    for (const MeshPointer& mesh : coarse ? coarse_ : fine_) {
        list.add(mesh, centred, tint);
    }
}

std::shared_ptr<const ModelSolid> ModelSolids::of(const std::shared_ptr<const Model>& model) {
    std::erase_if(entries_, [](const auto& entry) { return entry.first.expired(); });
    const auto found = std::ranges::find(entries_, model, [](const auto& entry) { return entry.first.lock(); });
    return found != entries_.end() ? found->second
                                   : entries_.emplace_back(model, std::make_shared<const ModelSolid>(*model)).second;
}

} // namespace yardwright
