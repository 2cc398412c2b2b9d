// A Vulkan layer under which every surface lists only RGBA. Mesa's software driver lists BGRA first.

#include <string.h>
#include <vulkan/vk_layer.h>

static PFN_vkGetInstanceProcAddr next_instance_function;

static VkResult create_instance(const VkInstanceCreateInfo *info,
                                const VkAllocationCallbacks *allocator, VkInstance *instance) {
  VkLayerInstanceCreateInfo *link = (VkLayerInstanceCreateInfo *)info->pNext;
  while (link->sType != VK_STRUCTURE_TYPE_LOADER_INSTANCE_CREATE_INFO ||
         link->function != VK_LAYER_LINK_INFO) {
    link = (VkLayerInstanceCreateInfo *)link->pNext;
  }
  next_instance_function = link->u.pLayerInfo->pfnNextGetInstanceProcAddr;
  link->u.pLayerInfo = link->u.pLayerInfo->pNext;
  PFN_vkCreateInstance create = (PFN_vkCreateInstance)next_instance_function(NULL, "vkCreateInstance");
  return create(info, allocator, instance);
}

static VkResult surface_formats(VkPhysicalDevice device, VkSurfaceKHR surface, uint32_t *count,
                                VkSurfaceFormatKHR *formats) {
  *count = 1;
  if (formats) {
    formats[0] = (VkSurfaceFormatKHR){VK_FORMAT_R8G8B8A8_SRGB, VK_COLOR_SPACE_SRGB_NONLINEAR_KHR};
  }
  return VK_SUCCESS;
}

PFN_vkVoidFunction instance_function(VkInstance instance, const char *name) {
  if (strcmp(name, "vkCreateInstance") == 0) return (PFN_vkVoidFunction)create_instance;
  if (strcmp(name, "vkGetInstanceProcAddr") == 0) return (PFN_vkVoidFunction)instance_function;
  if (strcmp(name, "vkGetPhysicalDeviceSurfaceFormatsKHR") == 0) {
    return (PFN_vkVoidFunction)surface_formats;
  }
  return next_instance_function(instance, name);
}
