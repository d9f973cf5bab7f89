in vec3 point;
in vec2 across;
in float depth;
flat in vec4 paint;
flat in vec3 style; // True width in pixels times depth, least width in pixels, least opacity.

out vec4 colour;

void main() {
    float cover = clamp((across.y - abs(across.x)) / depth / 1.5 + 0.5, 0.0, 1.0);
    float strength = clamp(style.x / depth / style.y, style.z, 1.0);
    colour = vec4(toDisplay(mix(hazeColour, toLinear(paint.rgb), clarityAt(point))), paint.a * cover * strength);
}
