#include "core/io/mesh/model_builder.h"

#include "core/geometry/face_splitter.h"
#include "core/io/refusal.h"

namespace yardwright {

VertexColour vertexColourOf(const Eigen::Vector3f& colour) {
    const auto byte = [](float share) {
        return static_cast<std::uint8_t>(share > 0.0F ? std::lround(255.0F * std::min(share, 1.0F)) : 0);
    };
    return {byte(colour.x()), byte(colour.y()), byte(colour.z()), 255};
}

void ModelBuilder::useMaterial(std::size_t material) {
    if (runs_.back().first == runs_.back().end) {
        runs_.back().material = material;
    } else if (runs_.back().material != material) {
        runs_.push_back({material, model.triangles.size(), model.triangles.size()});
    }
}

inline std::uint32_t ModelBuilder::vertexFor(const ModelVertex& corner) {
    constexpr int longestChain = 16;
    int length = 0;
    std::uint32_t& first = firstVertex_[corner.position];
    for (std::uint32_t vertex = first; vertex != ModelVertex::none; vertex = nextVertex_[vertex], ++length) {
        if (model.vertices[vertex].uv == corner.uv && model.vertices[vertex].normal == corner.normal) {
            return vertex;
        }
    }
    const auto vertex = static_cast<std::uint32_t>(model.vertices.size());
    if (length < longestChain) {
        nextVertex_.push_back(std::exchange(first, vertex));
    } else if (const auto [known, added] = overflow_.try_emplace({corner.position, corner.uv, corner.normal}, vertex);
               added) {
        nextVertex_.push_back(ModelVertex::none);
    } else {
        return known->second;
    }
    model.vertices.push_back(corner);
    return vertex;
}

void ModelBuilder::addFace(std::span<const ModelVertex> corners, int line) {
    if (corners.size() > mostFaceCorners) {
        refuse(line, "a face has more than the limit of {} corners", mostFaceCorners);
    }
    if (model.triangles.size() + corners.size() - 2 > mostTriangles) {
        refuse(line, "the mesh has more than the limit of {} triangles", mostTriangles);
    }
    const std::vector<Vec3>& positions = model.shape.positions;
    if (firstVertex_.empty()) {
        // What a closed surface needs. Growing to it would copy everything, and touch twice the memory.
        model.triangles.reserve(2 * positions.size());
        model.vertices.reserve(positions.size());
        nextVertex_.reserve(positions.size());
    }
    if (firstVertex_.size() < positions.size()) {
        firstVertex_.resize(positions.size(), ModelVertex::none);
    }
    if (corners.size() > 4) {
        addPolygon(corners);
    } else {
        const TriangleIndices first{vertexFor(corners[0]), vertexFor(corners[1]), vertexFor(corners[2])};
        if (corners.size() == 3) {
            model.triangles.push_back(first);
        } else if (const std::uint32_t fourth = vertexFor(corners[3]);
                   splitsAtFirstCorner(positions[corners[0].position], positions[corners[1].position],
                                       positions[corners[2].position], positions[corners[3].position])) {
            model.triangles.push_back(first);
            model.triangles.push_back({fourth, first[0], first[2]});
        } else {
            model.triangles.push_back({first[0], first[1], fourth});
            model.triangles.push_back({first[1], first[2], fourth});
        }
    }
    runs_.back().end = model.triangles.size();
}

void ModelBuilder::addPolygon(std::span<const ModelVertex> corners) {
    std::vector<Vec3> points;
    std::vector<std::uint32_t> vertices;
    for (const ModelVertex& corner : corners) {
        points.push_back(model.shape.positions[corner.position]);
        vertices.push_back(vertexFor(corner));
    }
    for (const TriangleIndices& triangle : splitFace(points)) {
        model.triangles.push_back({vertices[triangle[0]], vertices[triangle[1]], vertices[triangle[2]]});
    }
}

std::vector<bool> ModelBuilder::materialsInUse(std::size_t count) const {
    std::vector<bool> used(count);
    for (const Run& run : runs_) {
        if (run.end > run.first) {
            used[run.material] = true;
        }
    }
    return used;
}

void ModelBuilder::groupByMaterial(std::vector<Material> materials) {
    std::erase_if(runs_, [](const Run& run) { return run.first == run.end; });
    if (!std::ranges::is_sorted(runs_, {}, &Run::material)) {
        std::ranges::stable_sort(runs_, {}, &Run::material);
        std::vector<TriangleIndices> grouped;
        grouped.reserve(model.triangles.size());
        for (const Run& run : runs_) {
            grouped.insert(grouped.end(), model.triangles.data() + run.first, model.triangles.data() + run.end);
        }
        model.triangles = std::move(grouped);
    }
    std::size_t first = 0;
    for (std::size_t i = 0; i < runs_.size(); ++i) {
        if (i == 0 || runs_[i].material != runs_[i - 1].material) {
            model.ranges.push_back({std::move(materials[runs_[i].material]), first});
        }
        model.ranges.back().count += runs_[i].end - runs_[i].first;
        first += runs_[i].end - runs_[i].first;
    }
}

Model ModelBuilder::finish(std::vector<Material> materials) {
    // Each step frees what the next no longer needs, which keeps the peak of memory down.
    firstVertex_ = std::vector<std::uint32_t>();
    nextVertex_ = std::vector<std::uint32_t>();
    overflow_.clear();
    groupByMaterial(std::move(materials));
    model.shape.triangles.reserve(model.triangles.size());
    for (const TriangleIndices& corners : model.triangles) {
        model.shape.triangles.push_back({model.vertices[corners[0]].position, model.vertices[corners[1]].position,
                                         model.vertices[corners[2]].position});
    }
    for (const ModelVertex& vertex : model.vertices) {
        model.bounds.extend(model.shape.positions[vertex.position]);
    }
    return std::move(model);
}

} // namespace yardwright
