// Takes the place of lighting.glsl where one object is shown against a plain backdrop.

uniform vec3 towardsLamp;
uniform vec4 section; // A plane, with the eye on its positive side. Without one, (0, 0, 0, -1).

// The fourth part of the paint is gloss.
vec4 litPaint(vec4 paint, vec3 outward, vec3 point) {
    vec3 ray = normalize(point);
    float light = 0.24 + 0.07 * outward.z + 0.2 * abs(dot(outward, ray)) + 0.56 * max(dot(outward, towardsLamp), 0.0);
    float glint = pow(max(dot(reflect(ray, outward), towardsLamp), 0.0), 32.0);
    return vec4(toDisplay(toLinear(paint.rgb) * light + 0.3 * paint.a * glint), 1.0);
}

bool isCutAway(vec3 point) {
    return dot(section, vec4(point, 1.0)) > 0.0;
}
