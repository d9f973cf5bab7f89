#include "core/io/obj_writer.h"

#include <fmt/compile.h>

#include <array>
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

std::string ObjWriter::materials() const {
    std::string text;
    for (const Paint& paint : paints_) {
        const Eigen::Vector4f colour = paint.rgba();
        const double gloss = paint.finish / 255.0;
        text += fmt::format("newmtl {0}\nKd {1:.4f} {2:.4f} {3:.4f}\nKs {4:.4f} {4:.4f} {4:.4f}\nNs 24\nillum 2\n\n",
                            materialName(paint), colour.x(), colour.y(), colour.z(), 0.35 * gloss);
    }
    return text;
}

} // namespace yardwright
