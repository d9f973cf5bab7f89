// A square that faces the eye and just covers the ball, in which each pixel finds where its ray meets it.
in vec3 vertexPosition; // From 0 to 1 in x and y.
in vec4 ballColour;
in vec4 ballShape; // The centre and the radius.

uniform mat4 sightMatrix;

out vec3 sight;
flat out vec4 ball;
flat out vec4 paint;

void main() {
    ball = ballShape;
    paint = ballColour;
    vec2 corner = vertexPosition.xy * 2.0 - 1.0;
    float away = length(ball.xyz);
    if (away < 1.05 * ball.w) {
        gl_Position = vec4(corner, 0.0, 1.0);
        sight = (sightMatrix * vec4(corner, 1.0, 1.0)).xyz;
        return;
    }
    vec3 ahead = ball.xyz / away;
    vec3 right = normalize(cross(ahead, abs(ahead.z) < 0.9 ? vec3(0.0, 0.0, 1.0) : vec3(1.0, 0.0, 0.0)));
    float reach = ball.w * away / sqrt(away * away - ball.w * ball.w);
    sight = ball.xyz + reach * (corner.x * right + corner.y * cross(right, ahead));
    gl_Position = clipMatrix * vec4(sight, 1.0);
    gl_Position.z = 0.0; // Each pixel gives its own depth.
}
