#include "core/io/osm/chords.h"

#include "core/io/osm/network.h"

namespace yardwright::osm {
namespace {

int layerOf(const Tags& way) {
    const double implied = (way.says("bridge") ? 1.0 : 0.0) - (way.says("tunnel") ? 1.0 : 0.0);
    return static_cast<int>(std::clamp(way.number("layer").value_or(implied), -10.0, 10.0));
}

} // namespace

Chords::Chords(const RailGraph& graph, const Strokes& strokes) {
    std::vector<Box2> boxes;
    for (std::size_t stroke = 0; stroke < strokes.all.size(); ++stroke) {
        for (const std::size_t leg : strokes.all[stroke].legs) {
            all.push_back({{graph.pointOf(graph.legs[leg].node), graph.pointOf(graph.endOf(leg))},
                           trackIdOf(stroke),
                           {strokes.places[leg].distance, strokes.places[reverseOf(leg)].distance},
                           layerOf(graph.wayTags(leg))});
            boxes.push_back(boxOf(all.back().segment));
        }
    }
    index = BoxIndex(boxes);
}

} // namespace yardwright::osm
