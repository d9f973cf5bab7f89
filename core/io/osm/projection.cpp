#include "core/io/osm/projection.h"

#include "core/io/refusal.h"

#include <GeographicLib/TransverseMercator.hpp>
#include <GeographicLib/UTMUPS.hpp>

namespace yardwright::osm {

CoordinateSystem project(Extract& extract) {
    using GeographicLib::UTMUPS;
    constexpr double worstScale = 1.003;
    Box2 degrees;
    for (const Node& node : extract.nodes) {
        if (node.point) {
            // Longitudes count on across the date line.
            const double near = degrees.isEmpty() ? node.point->x() : degrees.center().x();
            degrees.extend(Vec2(near + std::remainder(node.point->x() - near, 360.0), node.point->y()));
        }
    }
    if (degrees.isEmpty()) {
        refuse(0, "it has none of the nodes that its track names; in Overpass, add (._;>;); before out");
    }
    const int zone = UTMUPS::StandardZone(degrees.center().y(), degrees.center().x(), UTMUPS::UTM);
    const bool north = degrees.center().y() >= 0.0;
    const double meridian = 6.0 * zone - 183.0;
    const Vec2 falseOrigin(500e3, north ? 0.0 : 10'000e3);
    for (Node& node : extract.nodes) {
        if (!node.point) {
            continue;
        }
        Vec2 metres;
        double convergence = 0.0;
        double scale = 1.0;
        GeographicLib::TransverseMercator::UTM().Forward(meridian, node.point->y(), node.point->x(), metres.x(),
                                                         metres.y(), convergence, scale);
        if (!(scale < worstScale) || std::abs(std::remainder(node.point->x() - meridian, 360.0)) > 60.0) {
            refuse(0,
                   "its railway reaches from longitude {:.3f} to {:.3f}, which is too wide for one map grid; cut out "
                   "the site, as with `osmium extract`",
                   degrees.min().x(), degrees.max().x());
        }
        node.point = metres + falseOrigin;
    }
    return {fmt::format("WGS 84 / UTM zone {}{}", zone, north ? 'N' : 'S'),
            std::to_string(UTMUPS::EncodeEPSG(zone, north))};
}

} // namespace yardwright::osm
