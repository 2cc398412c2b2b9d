failure-no-driver = Sealbound found no working graphics driver. It needs Vulkan, Metal or DirectX 12. Installing or updating the driver of your graphics card may help.
failure-other = Sealbound cannot run: { $reason }
