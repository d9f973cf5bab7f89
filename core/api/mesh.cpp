#include "core/api/bridge.h"
#include "core/io/mesh/model_builder.h"
#include "core/io/scene_meshes.h"

namespace yw {
namespace {

core::TriangleMesh shapeOf(const std::vector<Vec3>& positions, std::vector<Triangle> triangles) {
    require(!triangles.empty(), "a mesh needs a triangle");
    for (const Triangle& triangle : triangles) {
        require(std::ranges::max(triangle) < positions.size(), "a triangle's corner is not among the positions");
    }
    core::TriangleMesh shape{.triangles = std::move(triangles)};
    for (const Vec3& position : positions) {
        require(shape.positions.emplace_back(inwards(position)).cwiseAbs().maxCoeff() <= core::largestCoordinate,
                "a coordinate is too large");
    }
    return shape;
}

} // namespace

Mesh::Mesh(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

Mesh::Mesh(const std::vector<Vec3>& positions, std::vector<Triangle> triangles)
    : data_(std::make_shared<Data>(shapeOf(positions, std::move(triangles)))) {}

Mesh Mesh::load(const std::filesystem::path& file, const std::string& encoding) {
    const core::LoadedMesh loaded = orThrow(core::loadMesh(file, {.encoding = encoding, .guessUnit = false}));
    if (!loaded.mesh.hasTriangles()) {
        throw Error({"there are no faces", file.string()});
    }
    const auto data = std::make_shared<Data>(loaded.mesh.model->shape);
    data->metresPerUnit = core::metresPer(loaded.mesh.unit);
    data->warnings = messagesOf(loaded.warnings);
    return Mesh(data);
}

std::vector<Vec3> Mesh::positions() const {
    std::vector<Vec3> positions(data_->shape.positions.size());
    std::ranges::transform(data_->shape.positions, positions.begin(), outwards);
    return positions;
}

std::vector<Triangle> Mesh::triangles() const {
    return data_->shape.triangles;
}

double Mesh::metresPerUnit() const {
    return data_->metresPerUnit;
}

std::vector<Message> Mesh::warnings() const {
    return data_->warnings;
}

double Mesh::distanceTo(const Vec3& point) const {
    const std::optional<core::MeshIndex::Hit> nearest = data_->index.nearest(inwards(point));
    return nearest ? nearest->distance : std::numeric_limits<double>::infinity();
}

bool Mesh::encloses(const Vec3& point) const {
    return data_->index.encloses(inwards(point));
}

} // namespace yw
