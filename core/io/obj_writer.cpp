#include "core/io/obj_writer.h"

#include <fmt/compile.h>

#include <array>
#include <span>
#include <utility>

namespace yardwright {
namespace {

/// Numbers distinct vectors from 1 in the order in which they first come.
class VectorPool {
public:
    std::size_t numberOf(const Eigen::Vector3f& vector) {
        const auto [found, isNew] = numbers_.try_emplace({vector.x(), vector.y(), vector.z()}, vectors_.size() + 1);
        if (isNew) {
            vectors_.emplace_back(vector.cast<double>());
        }
        return found->second;
    }

    [[nodiscard]] const std::vector<Vec3>& vectors() const { return vectors_; }

private:
    std::map<std::array<float, 3>, std::size_t> numbers_;
    std::vector<Vec3> vectors_;
};

struct Corner {
    std::size_t position;
    std::size_t normal;
};

/// A mesh as OBJ wants it: faces that touch share their positions, and are grouped by colour.
struct WeldedMesh {
    explicit WeldedMesh(const Mesh& mesh) {
        for (const std::uint32_t index : mesh.indices) {
            const Vertex& vertex = mesh.vertices[index];
            Paint paint = vertex.paint;
            paint.finish = mesh.surface == Surface::Earth ? 0 : paint.finish; // The stoniness of earth is no gloss.
            corners[paint].push_back({positions.numberOf(vertex.position), normals.numberOf(vertex.normal)});
        }
    }

    VectorPool positions;
    VectorPool normals;
    std::map<Paint, std::vector<Corner>> corners;
};

std::string materialName(const Paint& paint) {
    return fmt::format("paint_{:02x}{:02x}{:02x}_{}", paint.red, paint.green, paint.blue, paint.finish);
}

std::string materialName(const Material& material, std::size_t index) {
    return fmt::format("mesh_{}_{}", index + 1, objName(material.name));
}

/// To four decimals, with y up.
void appendVector(std::string& text, std::string_view keyword, const Vec3& vector) {
    const auto rounded = [](double value) { return std::round(value * 1e4) / 1e4 + 0.0; }; // Never "-0".
    text += fmt::format(FMT_COMPILE("{} {} {} {}\n"), keyword, rounded(vector.x()), rounded(vector.z()),
                        rounded(-vector.y()));
}

} // namespace

std::string objName(std::string_view name) {
    std::string safe(name);
    std::ranges::replace_if(
        safe,
        [](unsigned char c) {
            const bool letter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c >= 0x80;
            return !letter && (c < '0' || c > '9') && c != '-' && c != '.';
        },
        '_');
    return safe.empty() ? "unnamed" : safe;
}

ObjWriter::ObjWriter(Vec3 origin, std::string heading) : origin_(std::move(origin)), text_(std::move(heading)) {}

void ObjWriter::beginObject(std::string_view name) {
    endObject();
    std::string unique = objName(name);
    for (int number = 2; !names_.insert(unique).second; ++number) {
        unique = fmt::format("{}_{}", objName(name), number);
    }
    text_ += fmt::format("o {}\n", unique);
}

void ObjWriter::endObject() {
    for (const auto& [paint, faces] : std::exchange(faces_, {})) {
        paints_.insert(paint);
        text_ += fmt::format("usemtl {}\n{}", materialName(paint), faces);
    }
}

const std::string& ObjWriter::finish() {
    endObject();
    return text_;
}

void ObjWriter::add(const Solid& solid) {
    if (solid.places.empty()) {
        return;
    }
    const WeldedMesh mesh(*solid.mesh);
    for (const Place& place : solid.places) {
        for (const Vec3& position : mesh.positions.vectors()) {
            appendVector(text_, "v", place * position - origin_);
        }
        for (const Vec3& normal : mesh.normals.vectors()) {
            appendVector(text_, "vn", (place.linear() * normal).normalized());
        }
    }
    for (const auto& [paint, corners] : mesh.corners) {
        std::string& faces = faces_[paint];
        for (std::size_t copy = 0; copy < solid.places.size(); ++copy) {
            const Corner first{positionCount_ + copy * mesh.positions.vectors().size(),
                               normalCount_ + copy * mesh.normals.vectors().size()};
            for (std::size_t i = 0; i < corners.size(); ++i) {
                faces +=
                    fmt::format(FMT_COMPILE("{} {}//{}{}"), i % 3 == 0 ? "f" : "", first.position + corners[i].position,
                                first.normal + corners[i].normal, i % 3 == 2 ? "\n" : "");
            }
        }
    }
    positionCount_ += solid.places.size() * mesh.positions.vectors().size();
    normalCount_ += solid.places.size() * mesh.normals.vectors().size();
}

std::string ObjWriter::nameFor(const Material& material) {
    const auto index = static_cast<std::size_t>(std::ranges::find(materials_, &material) - materials_.begin());
    if (index == materials_.size()) {
        materials_.push_back(&material);
    }
    return materialName(material, index);
}

void ObjWriter::add(const Model& model, const Place& place) {
    const auto out = std::back_inserter(text_);
    std::vector<std::size_t> numbers(model.shape.positions.size()); // 0 for a position that no face has.
    for (const ModelVertex& vertex : model.vertices) {
        if (numbers[vertex.position] != 0) {
            continue;
        }
        numbers[vertex.position] = ++positionCount_;
        appendVector(text_, "v", place * model.shape.positions[vertex.position] - origin_);
        if (const VertexColour own = model.colours.empty() ? VertexColour{} : model.colours[vertex.position];
            own[3] != 0) {
            text_.pop_back();
            fmt::format_to(out, " {:.3f} {:.3f} {:.3f}\n", own[0] / 255.0, own[1] / 255.0, own[2] / 255.0);
        }
    }
    for (const Eigen::Vector2f& uv : model.uvs) {
        fmt::format_to(out, "vt {} {}\n", uv.x(), uv.y());
    }
    for (const Eigen::Vector3f& normal : model.normals) {
        appendVector(text_, "vn", (place.linear() * normal.cast<double>()).normalized());
    }
    const auto appendCorner = [&](const ModelVertex& vertex) {
        fmt::format_to(out, " {}", numbers[vertex.position]);
        if (vertex.uv != ModelVertex::none) {
            fmt::format_to(out, "/{}", uvCount_ + vertex.uv + 1);
        }
        if (vertex.normal != ModelVertex::none) {
            fmt::format_to(out, "{}/{}", vertex.uv == ModelVertex::none ? "/" : "", normalCount_ + vertex.normal + 1);
        }
    };
    for (const MaterialRange& range : model.ranges) {
        fmt::format_to(out, "usemtl {}\n", nameFor(range.material));
        for (const TriangleIndices& corners : std::span(model.triangles).subspan(range.first, range.count)) {
            text_ += 'f';
            for (const std::uint32_t corner : corners) {
                appendCorner(model.vertices[corner]);
            }
            text_ += '\n';
        }
    }
    uvCount_ += model.uvs.size();
    normalCount_ += model.normals.size();
}

std::string ObjWriter::materials(const std::function<std::string(const TextureSource&)>& pathOf) const {
    std::string text;
    for (std::size_t index = 0; index < materials_.size(); ++index) {
        const Material& material = *materials_[index];
        const std::string texture = pathOf(material.texture);
        text += fmt::format("newmtl {}\nKd {:.4f} {:.4f} {:.4f}\nNs {:.1f}\nd {:.4f}\n{}\n",
                            materialName(material, index), material.diffuse.x(), material.diffuse.y(),
                            material.diffuse.z(), 1000.0F * material.gloss * material.gloss, material.opacity,
                            texture.empty() ? "" : "map_Kd " + texture + "\n");
    }
    for (const Paint& paint : paints_) {
        const Eigen::Vector4f colour = paint.rgba();
        const double gloss = paint.finish / 255.0;
        text += fmt::format("newmtl {0}\nKd {1:.4f} {2:.4f} {3:.4f}\nKs {4:.4f} {4:.4f} {4:.4f}\nNs 24\nillum 2\n\n",
                            materialName(paint), colour.x(), colour.y(), colour.z(), 0.35 * gloss);
    }
    return text;
}

} // namespace yardwright
