// A square that covers the picture, as far away as anything can be.
in vec3 vertexPosition; // From 0 to 1 in x and y.

uniform mat4 sightMatrix; // From clip space to the line of sight.

out vec3 sight;

void main() {
    gl_Position = vec4(vertexPosition.xy * 2.0 - 1.0, 1.0, 1.0);
    sight = (sightMatrix * gl_Position).xyz;
}
