in vec3 point;
in vec3 normal;
in vec4 paint; // The fourth part is gloss.

out vec4 colour;

void main() {
    vec3 outward = normalize(normal);
    vec3 mirrored = reflect(normalize(point), outward);
    float sunshine = sunshineAt(point, outward);
    float glint = sunshine * pow(max(dot(mirrored, towardsSun), 0.0), 24.0);
    vec3 reflection = 0.35 * sunColour * glint + 0.05 * hazeColour * smoothstep(-0.3, 0.3, mirrored.z);
    colour = throughHaze(toLinear(paint.rgb) * lightOn(outward, sunshine) + paint.a * reflection, point);
}
