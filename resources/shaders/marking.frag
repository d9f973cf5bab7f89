in vec3 point;
in vec4 paint;

out vec4 colour;

void main() {
    if (isCutAway(point)) {
        discard;
    }
#ifdef HIDDEN
    colour = vec4(paint.rgb, 0.3);
#else
    colour = vec4(paint.rgb, 1.0);
#endif
}
