in vec3 point;
in vec3 normal;
in vec4 paint; // The fourth part is stoniness.

out vec4 colour;

void main() {
    vec3 outward = normalize(normal);
    vec3 light = lightOn(outward, sunshineAt(point, outward));
    colour = throughHaze(earthColour(paint.rgb, paint.a, point, outward) * light, point);
}
