in vec3 point;
in vec3 normal;
in vec4 paint;

out vec4 colour;

void main() {
    colour = litPaint(paint, normalize(normal), point);
}
