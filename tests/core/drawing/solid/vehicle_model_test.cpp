#include "core/drawing/solid/vehicles/vehicle_model.h"
#include "core/io/catalogue.h"
#include "tests/core/drawing/solid/probes.h"
#include "tests/support/yards.h"

#include <gmock/gmock.h>

#include <set>

namespace yardwright {
namespace {

/// The places along a bogie, in millimetres, where a wheel touches the left rail's head.
std::set<long> treadsOf(const Mesh& bogie, double gauge) {
    std::set<long> places;
    for (const Vertex& vertex : bogie.vertices) {
        if (std::abs(vertex.position.z()) < 1e-4 && Interval{-0.01, 0.11}.contains(vertex.position.y() - gauge / 2.0)) {
            places.insert(std::lround(vertex.position.x() * 1000.0));
        }
    }
    return places;
}

TEST(VehicleModel, HasItsTypesDimensions) {
    for (const VehicleType& type : vehicleCatalogue()) {
        const Box3 box = VehicleModel({type}).fine.body->bounds;
        EXPECT_NEAR(box.max().x(), type.length / 2.0, 0.005) << type.name;
        EXPECT_NEAR(box.min().x(), -type.length / 2.0, 0.005) << type.name;
        EXPECT_NEAR(box.sizes().y(), type.width, 0.02) << type.name;
        const double load = type.body == BodyStyle::ContainerFlat ? 2.55 : 0.0;
        EXPECT_NEAR(box.max().z(), type.height + load, load > 0.0 ? 0.1 : 0.005) << type.name;
        EXPECT_GT(box.min().z(), 0.2) << type.name;
    }
}

TEST(VehicleModel, EveryAxleStandsOnTheRailsAtAnyGauge) {
    for (const VehicleType& type : vehicleCatalogue()) {
        for (const double gauge : {1.067, 1.524}) {
            const auto [front, rear] = VehicleModel({type, gauge}).fine.bogies;
            EXPECT_EQ(treadsOf(*front, gauge).size() + treadsOf(*rear, gauge).size(), type.axles) << type.name;
        }
    }
}

TEST(VehicleModel, TheDe10HasThreeAxlesUnderItsLongBonnet) {
    const VehicleModel model({vehicleType("DE10")});
    EXPECT_EQ(treadsOf(*model.fine.bogies[0], 1.435).size(), 3U);
    const Solid body = atOrigin(model.fine.body);
    EXPECT_GT(topAt(body, {-2.0, 0.5}), 3.8) << "the cab";
    EXPECT_LT(topAt(body, {2.0, 0.5}), 3.2) << "the bonnet";
}

TEST(VehicleModel, OpenWagonsAreHollow) {
    for (const char* name : {"TORA 70000", "Eaos"}) {
        EXPECT_LT(topAt(atOrigin(VehicleModel({vehicleType(name)}).fine.body), {0.3, 0.3}), 1.3) << name;
    }
}

TEST(VehicleModel, TheCoarseModelIsLighterAndAsLarge) {
    for (const VehicleType& type : vehicleCatalogue()) {
        const VehicleModel model({type});
        EXPECT_LT(model.coarse.body->indices.size(), model.fine.body->indices.size()) << type.name;
        EXPECT_TRUE(grown(model.coarse.body->bounds, 0.25).contains(model.fine.body->bounds)) << type.name;
    }
}

TEST(VehicleModel, AnyValidTypeGivesFiniteMeshes) {
    for (VehicleType type : vehicleCatalogue()) {
        for (const bool huge : {false, true}) {
            std::tie(type.length, type.width, type.height, type.bogieCentres, type.axles) =
                huge ? std::tuple(60.0, 5.0, 7.0, 1.0, 12) : std::tuple(3.0, 1.0, 0.5, 2.9, 3);
            const VehicleModel model({type, huge ? 3.0 : 0.3});
            for (const MeshPointer& mesh : {model.fine.body, model.fine.bogies[1], model.coarse.body}) {
                EXPECT_TRUE(std::ranges::all_of(mesh->vertices, [](const Vertex& vertex) {
                    return vertex.position.allFinite() && std::abs(vertex.normal.norm() - 1.0F) < 1e-3F;
                })) << type.name;
            }
        }
    }
}

} // namespace
} // namespace yardwright
