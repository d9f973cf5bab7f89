#include "core/cloth/fabric.h"

namespace yardwright {

template <>
const Fields<Fabric>& fieldsOf() {
    static const Fields<Fabric> fields{
        {&Fabric::name, {"name", translated("Material")}},
        {&Fabric::weight, {"weight", translated("Weight"), Unit::KilogramsPerSquareMetre, {0.005, 50.0}}},
        {&Fabric::stretchStiffness,
         {"stretch_stiffness",
          translated("Stretch stiffness"),
          Unit::NewtonsPerMetre,
          {1.0, 1e8},
          translated("The pull on a metre's width that would double its length")}},
        {&Fabric::shearStiffness,
         {"shear_stiffness",
          translated("Shear stiffness"),
          Unit::NewtonsPerMetre,
          {0.0, 1e8},
          translated("With little it follows round shapes; with much it folds like paper")}},
        {&Fabric::bendStiffness,
         {"bend_stiffness",
          translated("Bend stiffness"),
          Unit::MillinewtonMetres,
          {0.0, 100.0},
          translated("More gives wider folds")}},
        {&Fabric::springDamping,
         {"spring_damping",
          translated("Spring damping"),
          Unit::None,
          {0.0, 1.0},
          translated("With 1 a spring does not swing at all")}},
        {&Fabric::friction,
         {"friction",
          translated("Friction"),
          Unit::None,
          {0.0, 2.0},
          translated("The steepest slope that it stays on, as rise over run")}},
        {&Fabric::restitution,
         {"restitution",
          translated("Restitution"),
          Unit::None,
          {0.0, 1.0},
          translated("The share of its speed with which it rebounds")}},
        {&Fabric::drag,
         {"drag",
          translated("Air drag"),
          Unit::None,
          {0.0, 5.0},
          translated("The coefficient for air that meets it square on")}},
    };
    return fields;
}

const std::vector<Fabric>& usualFabrics() {
    // Typical orders of magnitude, not any maker's figures.
    static const std::vector<Fabric> fabrics{
        {},
        {translatable("Canvas"), 0.5, 60'000.0, 100.0, 3e-4, 0.1, 0.7},
        {translatable("Polythene sheet"), 0.18, 40'000.0, 400.0, 1e-4, 0.05, 0.3},
        {translatable("Cotton"), 0.15, 8000.0, 15.0, 1e-5, 0.1, 0.6},
        {translatable("Silk"), 0.05, 3000.0, 3.0, 1e-6, 0.05, 0.3},
        {translatable("Rubber mat"), 2.4, 6000.0, 2000.0, 3e-3, 0.2, 1.0, 0.3},
    };
    return fabrics;
}

} // namespace yardwright
