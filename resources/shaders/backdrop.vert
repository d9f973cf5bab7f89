// One triangle that covers the picture, as far away as anything can be.
in vec3 position;
out vec2 screen;

void main() {
    screen = position.xy;
    gl_Position = vec4(position.xy, 1.0, 1.0);
}
