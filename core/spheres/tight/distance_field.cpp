#include "core/spheres/tight/distance_field.h"

#include "core/base/threads.h"

namespace yardwright::tight {
namespace {

constexpr double coarsestStep = 1.0 / 8.0;
constexpr double coarsestUseful = 1.0 / 32.0;
constexpr double finestStep = 1.0 / 2048.0;
constexpr int marginSteps = 6; // Round the mesh's box.
constexpr int mostNodes = 8 << 20;

} // namespace

std::size_t DistanceField::Layer::indexOf(const Eigen::Array3i& node) const {
    const Eigen::Array3i place = node + reach;
    return static_cast<std::size_t>((place.z() * counts().y() + place.y()) * counts().x() + place.x());
}

DistanceField::DistanceField(const MeshIndex& mesh, std::stop_token stop)
    : mesh_(mesh), frame_(mesh), stop_(std::move(stop)) {
    addLayer(coarsestStep);
}

Eigen::Array3i DistanceField::reachFor(double step) const {
    const Eigen::Array3d halfSides = mesh_.bounds().sizes().array() / (2.0 * frame_.scale);
    return 2 * (halfSides / (2.0 * step)).ceil().cast<int>() + marginSteps;
}

Grid DistanceField::gridFor(double protrusion) {
    std::size_t index = 0;
    for (; layers_[index].step > std::clamp(protrusion * 0.85, finestStep, coarsestUseful); ++index) {
        const double finer = layers_[index].step / 2.0;
        if ((2 * reachFor(finer) + 1).cast<double>().prod() > mostNodes) {
            break;
        }
        if (index + 1 == layers_.size()) {
            addLayer(finer);
        }
    }
    const Layer& layer = layers_[index];
    const Eigen::Array3f origin = (-layer.step * layer.reach.cast<double>()).cast<float>();
    const Eigen::Array3i counts = layer.counts();
    return {layer.distances.data(),
            {origin.x(), origin.y(), origin.z()},
            {counts.x(), counts.y(), counts.z()},
            static_cast<float>(layer.step)};
}

void DistanceField::addLayer(double step) {
    Layer layer{reachFor(step), step};
    layer.distances.resize(static_cast<std::size_t>(layer.counts().prod()));
    const int rowsInPlane = layer.counts().y();
    parallelFor(static_cast<std::size_t>(rowsInPlane * layer.counts().z()), [&](std::size_t row) {
        const int number = static_cast<int>(row);
        Eigen::Array3i node = Eigen::Array3i(0, number % rowsInPlane, number / rowsInPlane) - layer.reach;
        for (; node.x() <= layer.reach.x() && !stop_.stop_requested(); ++node.x()) {
            layer.distances[layer.indexOf(node)] = layers_.empty()
                                                       ? static_cast<float>(exactly(step * node.cast<double>()))
                                                       : refined(layers_.back(), node);
        }
    });
    layers_.push_back(std::move(layer));
}

double DistanceField::exactly(const Vec3& point) const {
    const Vec3 place = frame_.toMesh(point);
    return mesh_.nearest(place)->distance / frame_.scale * (mesh_.encloses(place) ? -1.0 : 1.0);
}

float DistanceField::refined(const Layer& coarse, const Eigen::Array3i& node) const {
    const Eigen::Array3i odd = node.unaryExpr([](int place) { return place & 1; });
    const Eigen::Array3i low = (node - odd) / 2;
    double sum = 0.0;
    double least = std::numeric_limits<double>::infinity();
    double most = -least;
    for (int z = 0; z <= odd.z(); ++z) {
        for (int y = 0; y <= odd.y(); ++y) {
            const float* row = &coarse.distances[coarse.indexOf(low + Eigen::Array3i(0, y, z))];
            sum += row[0] + row[odd.x()];
            least = std::min<double>({least, row[0], row[odd.x()]});
            most = std::max<double>({most, row[0], row[odd.x()]});
        }
    }
    const double step = coarse.step / 2.0;
    const double blend = sum / (2 << (odd.y() + odd.z()));
    if (odd.sum() == 0 || least > 2.0 * step || most < -0.3 * step) {
        return static_cast<float>(blend);
    }
    const Vec3 place = frame_.toMesh(step * node.cast<double>());
    const double apart = step * std::sqrt(odd.sum());
    const std::optional<MeshIndex::Hit> hit = mesh_.nearest(place, (std::abs(blend) + 0.5 * apart) * frame_.scale);
    const double distance = (hit ? hit : mesh_.nearest(place))->distance / frame_.scale;
    // If no face can lie between this node and a coarse one, they are on the same side, unless an opening parts them.
    const bool outside = most > 0.0 && most + distance > 1.05 * apart;
    const bool inside = least < 0.0 && distance - least > 1.05 * apart;
    const bool known = outside != inside && (least * most > 0.0 || distance < step);
    return static_cast<float>((known ? inside : mesh_.encloses(place)) ? -distance : distance);
}

} // namespace yardwright::tight
